import type { Feature } from "../app/plug";
import { CodePage } from "./code-page";
import { FrontPage } from "./front-page";

export default {
  routes: { "/": FrontPage, "/join/:code": CodePage, "/claim/:code": CodePage },
} satisfies Feature;
