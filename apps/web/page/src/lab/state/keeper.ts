import { storageFault } from "../../storage";
import { wordsOf } from "../../words";
import { linkTo, readLink } from "./formats";
import { listShelf, shelve, unshelve } from "./shelf";
import { type Change, newWork, type Store, type Work } from "./store";

/** What an entry of the browser's history holds. Each browser tab has its own, and they outlive a reload. */
interface Entry {
  work: string;
  name: string;
  link?: string;
  /** Where on the shelf the work is, best first: the newest copy may not have been finished. */
  copies: string[];
}

export const chessFragment = "#chess";
const mostWorksInMemory = 20;
const retryMilliseconds = 500;

const currentEntry = () => (history.state as { lab?: Entry } | null)?.lab;

/** Each visit to Chess leaves another entry of the same work, so the tab notes which was written last. */
const newestKey = (work: string) => `foray.lab.entry/${work}`;

function newestOf(entry: Entry): Entry {
  try {
    return (JSON.parse(sessionStorage.getItem(newestKey(entry.work)) ?? "null") as Entry | null) ?? entry;
  } catch {
    return entry;
  }
}

function noteAsNewest(entry: Entry) {
  try {
    sessionStorage.removeItem(newestKey(entry.work)); // If there is no room, an older one must not stay.
    sessionStorage.setItem(newestKey(entry.work), JSON.stringify(entry));
  } catch {
    // The history still has it.
  }
}

/**
 * Mirrors the store in the address, the history and the shelf, and brings it back from them. A copy on the shelf
 * is written only by the visit to the page that made it, so no tab overwrites the work of another.
 */
export class Keeper {
  /** Why an address could not be followed, until the next change. */
  addressFault = "";
  /** Why the last change is not on the shelf. */
  shelfFault = "";

  private readonly visit = crypto.randomUUID();
  private readonly works = new Map<string, Work>();
  private readonly copies = new Map<string, string[]>();
  private unfinishedWrites = 0;
  private retry?: number;

  constructor(
    private readonly store: Store,
    private readonly onFault: () => void,
  ) {}

  /** Resolves when the store has what the address asks for, or else what was last worked on. */
  async start() {
    this.store.subscribe((change) => this.mirror(change));
    addEventListener("popstate", () => void this.follow());
    addEventListener("beforeunload", (event) => {
      if ((this.unfinishedWrites > 0 || this.shelfFault) && !linkTo(this.store.setup)) event.preventDefault();
    });
    await this.follow(true);
  }

  /** Opens one of the shelf's. */
  async reopen(id: string) {
    const work = await this.shelved(id);
    if (!work) throw new Error("The browser no longer has it.");
    this.store.begin(work);
  }

  private async follow(isFirst = false) {
    clearTimeout(this.retry);
    const entry = currentEntry();
    let fault = "";
    let work: Work | undefined;
    try {
      work = entry ? (this.works.get(entry.work) ?? (await this.restored(newestOf(entry)))) : this.linked();
    } catch (cause) {
      fault = wordsOf(cause);
    }
    if (isFirst) work ??= (await this.latest().catch(() => undefined)) ?? this.store.work;
    if (!isFirst && currentEntry()?.work !== entry?.work) return; // The user has gone on meanwhile.
    if (work && (isFirst || work !== this.store.work)) this.store.visit(work);
    else this.writeEntry();
    this.addressFault = fault;
    this.onFault();
  }

  private linked(): Work | undefined {
    const setup = readLink(location.hash);
    return setup && newWork({ name: "Link", setup });
  }

  private async restored({ work, name, link, copies }: Entry): Promise<Work> {
    const setup = link ? readLink(link) : undefined;
    if (setup) return newWork({ name, setup }, work);
    for (const id of copies) {
      const shelved = await this.shelved(id, work).catch(() => undefined);
      if (shelved) return shelved;
    }
    throw new Error(`${name} was too large for the address bar, and the browser has not kept it.`);
  }

  private async latest(): Promise<Work | undefined> {
    const [newest] = await listShelf();
    return newest && this.shelved(newest.id);
  }

  private async shelved(id: string, workId?: string): Promise<Work | undefined> {
    const version = await unshelve(id);
    const work = version && newWork(version, workId);
    if (work) this.copies.set(work.id, [id]);
    return work;
  }

  private mirror(change: Change) {
    if (change === "show") return;
    const { work, setup } = this.store;
    this.addressFault = "";
    this.works.delete(work.id);
    this.works.set(work.id, work);
    for (const id of [...this.works.keys()].slice(0, -mostWorksInMemory)) this.works.delete(id);
    // What was only opened is safe in its link, if it has one.
    if (change === "edit" || (!this.copies.has(work.id) && !linkTo(setup))) void this.shelve(work);
    this.writeEntry(change === "open");
  }

  private async shelve(work: Work) {
    const id = `${this.visit}/${work.id}`;
    this.copies.set(work.id, [...new Set([id, ...(this.copies.get(work.id) ?? [])])]);
    ++this.unfinishedWrites;
    const fault = await shelve(id, work.now).then(() => "", storageFault);
    --this.unfinishedWrites;
    if (fault === this.shelfFault) return;
    this.shelfFault = fault;
    this.onFault();
  }

  private writeEntry(isNew = false) {
    const { id, now } = this.store.work;
    const link = linkTo(now.setup);
    const lab: Entry = { work: id, name: now.name, link, copies: this.copies.get(id) ?? [] };
    const address = location.hash === chessFragment ? chessFragment : (link ?? "#lab");
    noteAsNewest(lab);
    clearTimeout(this.retry);
    try {
      history[isNew ? "pushState" : "replaceState"]({ lab }, "", address);
    } catch {
      // Browsers refuse a rapid series of changes, some by throwing and some in silence.
    }
    if (JSON.stringify(currentEntry()) !== JSON.stringify(lab))
      this.retry = setTimeout(() => this.writeEntry(isNew), retryMilliseconds);
  }
}
