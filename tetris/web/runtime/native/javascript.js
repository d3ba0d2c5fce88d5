// The JavaScript half of javascript.c, as an Emscripten library. Handles and operations are numbered as they are there.
addToLibrary({
  $handles: "[null, false, true, null]",
  $freeHandles: [],
  $valueStack: [],
  $textEncoder: "new TextEncoder()",
  $textDecoder: "new TextDecoder('utf-8', { ignoreBOM: true })",

  // Until this is called Python cannot reach the page, so a copy of its memory holds nothing of the player's.
  $showWindow__deps: ["$handles"],
  $showWindow: () => (handles[3] = globalThis),

  $toPython__deps: ["$handles", "$freeHandles", "$textEncoder", "malloc"],
  $toPython: (value) => {
    if (value === undefined || value === null) return _python_value(0);
    if (typeof value === "boolean") return _python_value(value ? 2 : 1);
    if (typeof value === "number") return _python_number(value, Number.isSafeInteger(value));
    if (typeof value === "string") {
      const room = 3 * value.length;
      const address = _malloc(room);
      if (!address) throw new RangeError("There is no memory left for this string.");
      return _python_string(address, textEncoder.encodeInto(value, HEAPU8.subarray(address, address + room)).written);
    }
    const handle = freeHandles.pop() ?? handles.length;
    handles[handle] = value;
    return _python_value(handle);
  },

  js_push_number__deps: ["$valueStack"],
  js_push_number: (number) => valueStack.push(number),

  js_push_string__deps: ["$valueStack", "$textDecoder"],
  js_push_string: (address, size) => valueStack.push(textDecoder.decode(HEAPU8.subarray(address, address + size))),

  js_push_handle__deps: ["$valueStack", "$handles"],
  js_push_handle: (handle) => valueStack.push(handles[handle]),

  js_release__deps: ["$handles", "$freeHandles"],
  js_release: (handle) => {
    handles[handle] = null;
    freeHandles.push(handle);
  },

  js_apply__deps: ["$valueStack", "$handles", "$toPython"],
  js_apply: (operation, handle, count) => {
    const target = handles[handle];
    const values = valueStack.splice(valueStack.length - count);
    try {
      let result;
      if (operation === 0) {
        result = target[values[0]];
        // A method keeps its object. A constructor such as Date must keep its own properties, which binding drops.
        if (typeof result === "function") result = Object.setPrototypeOf(result.bind(target), result);
      } else if (operation === 1) {
        target[values[0]] = values[1];
      } else if (operation === 2) {
        result = target(...values);
      }
      return toPython(result);
    } catch (error) {
      return _python_raise(toPython(String(error)));
    }
  },

  $callPython__deps: ["$valueStack", "$toPython"],
  $callPython: (name, argument) => {
    const succeeded = _call_boot(toPython(name), argument === undefined ? 0 : toPython(argument));
    const result = valueStack.pop();
    if (!succeeded) throw new Error(result);
    return result;
  },
});
