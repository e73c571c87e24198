// worker.js, the script that the app registers. A browser would install an empty sw.js, as an upload can leave it,
// in place of the working one. Behind this script it fails to start, and is dropped.
importScripts("sw.js");
if (!("steadyIsWhole" in self)) throw new Error("sw.js is empty or cut short.");
