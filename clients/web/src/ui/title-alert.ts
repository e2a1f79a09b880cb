import { signal } from "@preact/signals";

/** While it is set, this stands first in the tab's title and lies over any open sheet. */
export const titleAlert = signal("");
