// Starts the runtime and runs the game's main module up to its `asyncio.run`.

// `wasm` is a promise of a Response; `library` and `game` of zips from `Runtime.compile`; `files` of {path: bytes}.
// Resolves to {frame(), call(name)}. All three throw an Error holding the traceback if Python raises.
export async function startPython({ factory, wasm, library, game, files, canvas }) {
  const interpreter = startInterpreter(factory, wasm, library, canvas);
  const [python, gameZip, gameFiles] = await Promise.all([interpreter, game, files]);
  addModules(python, gameZip);
  for (const [path, bytes] of Object.entries(gameFiles)) {
    python.FS.mkdirTree(`/${path}`.replace(/[^/]*$/, ""));
    python.FS.writeFile(path, bytes, { canOwn: true });
  }
  python.callPython("run_main");
  return {
    frame: () => void python.callPython("frame"),
    call: (name) => python.callPython("call", name),
  };
}

async function startInterpreter(factory, wasm, library, canvas) {
  const [python, libraryZip] = await Promise.all([instantiate(factory, wasm, canvas), library]);
  addModules(python, libraryZip);
  if (!python._start_interpreter()) throw new Error("Python could not start.");
  return python;
}

// Emscripten's hook has no way to report a failure, so that goes around it.
function instantiate(factory, wasm, canvas) {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiateStreaming(wasm, imports)
        .then(({ instance, module }) => receive(instance, module))
        .catch(reject);
      return {};
    };
    factory({ canvas, instantiateWasm }).then(resolve, reject);
  });
}

function addModules(python, zip) {
  const address = python._malloc(zip.length);
  python.HEAPU8.set(zip, address);
  if (!python._add_modules(address, zip.length)) throw new Error("A downloaded archive is damaged.");
}
