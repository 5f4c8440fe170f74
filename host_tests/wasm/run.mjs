// Runs the rules' tests on a 32-bit MicroPython, as a board's is, with micropython-lib's unittest.
// `make test-32bit` fetches that build and runs this.

import { existsSync, readFileSync, readdirSync } from "node:fs";

const checkout = new URL("../../", import.meta.url);
const build = new URL(
  "build/wasm/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs",
  checkout,
);
if (!existsSync(build)) {
  console.error("MicroPython is not in build/wasm: run `make test-32bit`");
  process.exit(1);
}
const { loadMicroPython } = await import(build);
const python = await loadMicroPython();

function copy(folder) {
  python.FS.mkdirTree(`/checkout/${folder}`);
  for (const entry of readdirSync(new URL(folder, checkout), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      copy(path);
    } else if (path.endsWith(".py")) {
      python.FS.writeFile(`/checkout/${path}`, readFileSync(new URL(path, checkout)));
    }
  }
}

// The shim stays behind.
copy("firmware");
copy("host_tests/rules");
python.runPython(`
import sys
assert sys.maxsize == 2**31 - 1, "this build is not 32-bit"
sys.path.append("/checkout/host_tests")
from rules.run import run
passed = run("/checkout")
`);
process.exit(python.globals.get("passed") ? 0 : 1);
