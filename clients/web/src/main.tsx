import "./ui/styles";
import "./refusals";
import features from "features";
import { render } from "preact";
import { App } from "./app/app";
import { install } from "./app/plug";

const root = document.getElementById("app");
if (root && !document.documentElement.classList.contains("too-old")) {
  install(features);
  render(<App />, root);
}
