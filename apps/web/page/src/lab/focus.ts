import { useEffect, useRef } from "preact/hooks";

/** When the control in focus vanishes from within the element that gets this ref, what held it takes the focus. */
export function useKeptFocus() {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const within = root.current as HTMLElement;
    let path: EventTarget[] = [];
    within.addEventListener("focusin", (event) => (path = event.composedPath()));
    const observer = new MutationObserver(() => {
      const holder = path.find((each) => each instanceof HTMLElement && each.isConnected);
      if (!(holder instanceof HTMLElement) || holder === path[0] || document.activeElement !== document.body)
        return;
      holder.tabIndex = -1;
      holder.focus({ preventScroll: true });
    });
    observer.observe(within, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return root;
}
