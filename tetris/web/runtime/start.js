// Starts the runtime, or takes it up from a copy of its memory, and runs the game's main module.

/**
 * `wasm` and `boot` are promises of bytes, and `files` of {path: bytes}. Each of `archives` is { code, imports }: a
 * promise of bytecode, and the modules to import while the next is on its way. The first is the runtime's library.
 */
export async function startPython({ factory, wasm, boot, archives, files, canvas }) {
  const python = await instantiate(factory, await WebAssembly.compile(await wasm), canvas);
  const [library, ...game] = archives;
  addModules(python, await boot);
  if (!python._start_interpreter()) throw new Error("Python could not start.");
  addModules(python, await library.code);
  await importAhead(python, library);
  addFiles(python, await files);
  for (const archive of game) {
    addModules(python, await archive.code);
    await importAhead(python, archive);
  }
  return controls(python);
}

/** `module` is the compiled runtime, and `memory` is what `memory()` gave before `runMain`. */
export async function resumePython({ factory, module, memory, files, canvas }) {
  const python = await instantiate(factory, module, canvas);
  const start = python._memory_start();
  if (start + memory.length > python.HEAPU8.length) python._malloc(memory.length); // makes the memory grow
  python.HEAPU8.set(memory, start);
  addFiles(python, files);
  return controls(python);
}

/** The files that lie end to end in `bytes`, by path. */
export function split(bytes, { parts }) {
  return Object.fromEntries(parts.map(([path, from, to]) => [path, bytes.subarray(from, to)]));
}

/** `runMain`, `frame` and `call` throw an Error holding the traceback if Python raises, as starting does. */
function controls(python) {
  return {
    // An open file is partly JavaScript's, so the memory would not tell all. Three are the standard streams.
    memory() {
      if (python.FS.streams.slice(3).some(Boolean)) return null;
      return python.HEAPU8.slice(python._memory_start(), python._memory_end());
    },
    runMain() {
      python.showWindow();
      python.callPython("run_main");
    },
    runModule(name) {
      python.showWindow();
      python.callPython("import_ahead", name);
    },
    frame: () => void python.callPython("frame"),
    call: (name) => python.callPython("call", name),
    addModules: (code) => addModules(python, code),
    addFiles: (more) => addFiles(python, more),
  };
}

// Emscripten's hook has no way to report a failure, so that goes around it.
function instantiate(factory, module, canvas) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      return {};
    };
    factory({ canvas, instantiateWasm }).then(resolve, reject);
  });
}

function addModules(python, code) {
  const address = python._malloc(code.length);
  python.HEAPU8.set(code, address);
  if (!python._add_modules(address, code.length)) throw new Error("A downloaded archive is damaged.");
}

async function importAhead(python, { imports = [] }) {
  for (const name of imports) {
    await nextTask(); // lets the page follow the download, and ask for the next archive in time
    python.callPython("import_ahead", name);
  }
}

// A timer would wait for a second in a hidden tab.
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function addFiles(python, files) {
  for (const [path, bytes] of Object.entries(files)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(path, bytes); // a copy, so that a small file does not keep a whole download alive
  }
}
