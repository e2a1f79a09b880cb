import { batch, type Signal, signal } from "@preact/signals";
import type { ViewKeys } from "../protocol";

type Prefix = keyof ViewKeys & string;

const prefixOf = (key: string) => key.split("/", 1)[0] ?? key;

/** The server's flat map, with a signal for each key: a patch renders only the components that read what it touches. */
export class View {
  private values = new Map<string, Signal<unknown>>();
  private keyLists = new Map<string, Signal<string[]>>();

  /** `get("event")`, or `get("unit", id)` for the key "unit/<id>". */
  get<P extends Prefix>(prefix: P, id?: string | number | null): ViewKeys[P] | undefined {
    return this.cell(id === undefined ? prefix : `${prefix}/${id}`).value as ViewKeys[P] | undefined;
  }

  /** What follows "<prefix>/" in each key, in order of arrival. It changes only when a key comes or goes. */
  ids(prefix: Prefix): string[] {
    return this.keyList(prefix).value.map((key) => key.slice(prefix.length + 1));
  }

  all<P extends Prefix>(prefix: P): ViewKeys[P][] {
    return this.keyList(prefix).value.map((key) => this.cell(key).value as ViewKeys[P]);
  }

  patch(changes: Record<string, unknown>): void {
    batch(() => {
      for (const [key, value] of Object.entries(changes)) {
        const cell = this.cell(key);
        const keys = this.keyList(prefixOf(key));
        const known = cell.peek() !== undefined;
        if (value === null && known) keys.value = keys.peek().filter((other) => other !== key);
        if (value !== null && !known) keys.value = [...keys.peek(), key];
        cell.value = value ?? undefined;
      }
    });
  }

  /** Keys that are as they were keep their objects, so a reconnection disturbs nothing on screen. */
  replace(whole: Record<string, unknown>): void {
    const changes: Record<string, unknown> = {};
    for (const key of this.values.keys()) if (!(key in whole)) changes[key] = null;
    for (const [key, value] of Object.entries(whole)) {
      if (JSON.stringify(value) !== JSON.stringify(this.values.get(key)?.peek())) changes[key] = value;
    }
    this.patch(changes);
  }

  private cell(key: string): Signal<unknown> {
    const cell = this.values.get(key) ?? signal<unknown>();
    this.values.set(key, cell);
    return cell;
  }

  private keyList(prefix: string): Signal<string[]> {
    const keys = this.keyLists.get(prefix) ?? signal<string[]>([]);
    this.keyLists.set(prefix, keys);
    return keys;
  }
}
