// Bundles the client into build/web, or into the folder named on the command line.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const root = dirname(fileURLToPath(import.meta.url));
const src = join(root, "src");
const out = resolve(process.argv[2] ?? join(root, "../../build/web"));
const assets = join(out, "assets");

// A page that is already open still asks for the chunks of the build it came from.
const KEEP_OLD_FILES_MS = 10 * 60 * 1000;

/** Renaming is atomic, so neither a running server nor a second build meets half a file. */
function put(path, contents) {
  const unfinished = `${path}.${process.pid}.tmp`;
  fs.writeFileSync(unfinished, contents);
  fs.renameSync(unfinished, path);
}

function putCompressed(path, contents) {
  put(`${path}.br`, brotliCompressSync(contents));
  // Less memory means shorter blocks, each with codes that suit it. That packs this mix of code and text a little better.
  put(`${path}.gz`, gzipSync(contents, { level: 9, memLevel: 6 }));
  put(path, contents);
}

/** An asset's name holds the hash of its contents, so one that exists is only marked as still in use. */
function putAsset(name, contents) {
  const path = join(assets, name);
  const variants = [path, `${path}.gz`, `${path}.br`];
  if (!variants.every((file) => fs.existsSync(file))) putCompressed(path, contents);
  for (const file of variants) fs.utimesSync(file, new Date(), new Date());
  return `assets/${name}`;
}

function copyAsset(name) {
  const contents = fs.readFileSync(join(src, name));
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 8);
  return putAsset(name.replace(".", `-${hash}.`), contents);
}

const main = join(src, "app", "main.tsx");

/**
 * esbuild makes one file for each set of lazy parts that share some code, which would cut the first download into dozens
 * of requests. So each lazy part is made to import all of the first download, which then stays in one piece.
 */
const wholeFirstDownload = {
  name: "whole-first-download",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { namespace: "lazy", path: relative(src, join(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ namespace: "lazy", filter: /./ }, ({ path }) => ({
      contents: `import ${JSON.stringify(main)}; export * from ${JSON.stringify(join(src, path))};`,
      resolveDir: src,
    }));
  },
};

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: [main],
  plugins: [wholeFirstDownload],
  outdir: assets,
  entryNames: "[name]-[hash]",
  chunkNames: "part-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["safari15", "chrome90", "firefox90"],
  charset: "utf8",
  legalComments: "eof",
  metafile: true,
  write: false,
}).catch(() => process.exit(1));

fs.mkdirSync(assets, { recursive: true });
const links = { check: copyAsset("check.js"), icon: copyAsset("icon.svg") };
for (const { path, contents } of outputFiles) {
  const name = basename(path);
  if (name.endsWith(".js")) putAsset(name, contents);
  // The entry's style sheet already holds the styles of every lazy part.
  else if (name.startsWith("main-")) links.css = putAsset(name, contents);
}
// The entry's own file only imports the first download, so the page saves a request by naming that directly.
const [start] = Object.entries(metafile.outputs).find(([, { inputs }]) => "src/app/main.tsx" in inputs);
links.js = `assets/${basename(start)}`;

const page = fs.readFileSync(join(src, "index.html"), "utf8");
putCompressed(
  join(out, "index.html"),
  page.replace(/assets\/%(\w+)%/g, (_, name) => links[name]),
);

for (const name of fs.readdirSync(assets)) {
  const stat = fs.statSync(join(assets, name), { throwIfNoEntry: false });
  if (stat && Date.now() - stat.mtimeMs > KEEP_OLD_FILES_MS) fs.rmSync(join(assets, name), { force: true });
}
