import { readFileSync } from "node:fs";

/** The bundled libraries' licences ask to travel with them. */
const licences = {
  name: "licences",
  generateBundle() {
    const source = ["preact/LICENSE", "cm-chessboard/LICENSE", "idb-keyval/LICENCE"]
      .map((file) => `${file.split("/")[0]}\n\n${readFileSync(`node_modules/${file}`, "utf8")}`)
      .concat(
        "The chess pieces are by Cburnett and Rfc1394 (Wikimedia Commons), adapted by Stefan Haack, who also\n" +
          "drew the board's markers. Both are under CC BY-SA 3.0: https://creativecommons.org/licenses/by-sa/3.0/\n",
      )
      .join("\n\n");
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};

export default { plugins: [licences], build: { assetsInlineLimit: 0, emptyOutDir: true } };
