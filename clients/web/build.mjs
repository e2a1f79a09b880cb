import { mkdirSync } from "node:fs"; mkdirSync("../../build/web", { recursive: true });
