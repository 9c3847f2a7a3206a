import { readFileSync } from "node:fs";
import { build } from "vite";

const inReplays = ["preact", "d3-force", "d3-dispatch", "d3-quadtree", "d3-timer"].map(
  (name) => `${name}/LICENSE`,
);

/** The bundled libraries' licences ask to travel with them. */
const licencesOf = (files) =>
  files
    .map((file) => `${file.split("/")[0]}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`)
    .join("\n\n");

const licences = {
  name: "licences",
  generateBundle() {
    const source =
      licencesOf([...inReplays, "cm-chessboard/LICENSE", "idb-keyval/LICENCE"]) +
      "\n\nThe chess pieces are by Cburnett and Rfc1394 (Wikimedia Commons), adapted by Stefan Haack, who also\n" +
      "drew the board's markers. Both are under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/\n";
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

/** The page of `foray compare --replay`, with all that it needs inside. */
const replay = {
  name: "replay",
  async generateBundle() {
    const lib = { entry: "src/standalone/main.tsx", formats: ["iife"], name: "replay" };
    const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
    const style = output.find(({ fileName }) => fileName.endsWith(".css")).source;
    const credits = `Foray\n\n${readFileSync("../../../LICENSE", "utf8")}\n\n${licencesOf(inReplays)}`;
    const parts = {
      style: `<style>${style}</style>`,
      licences: `<pre>${credits.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</pre>`,
      // esbuild spells `</script` so that it cannot end the element.
      script: `<script>${output[0].code}</script>`,
    };
    const source = readFileSync("replay.html", "utf8").replace(
      /<!--(\w+)-->/g,
      (mark, name) => parts[name] ?? mark,
    );
    this.emitFile({ type: "asset", fileName: "replay.html", source });
  },
};

export default { plugins: [licences, replay], build: { assetsInlineLimit: 0, emptyOutDir: true } };
