import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  words: string;
  /** Each with its button's label. Cancel is added. */
  answers: [string, () => void][];
  onClose: () => void;
}

/** A modal question. Cancel has the focus, so that a stray Enter does no harm. */
export function Question({ words, answers, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card question" aria-label={words} onClose={onClose}>
      <h2>{words}</h2>
      <div class="row">
        {answers.map(([label, choose]) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              dialog.current?.close();
              choose();
            }}
          >
            {label}
          </button>
        ))}
        <button type="button" class="quiet" autofocus onClick={() => dialog.current?.close()}>
          Cancel
        </button>
      </div>
    </dialog>
  );
}
