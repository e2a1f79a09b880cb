// Plain ES5 and not bundled, so that it runs in the browsers it turns away.
// `aspect-ratio` came with Safari 15, Chrome 88 and Firefox 89.
if (!(window.CSS && CSS.supports && CSS.supports("aspect-ratio", "1") && "".replaceAll && window.WebSocket)) {
  document.documentElement.className = "too-old";
}
