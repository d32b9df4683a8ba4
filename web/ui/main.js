// The script of the page. Workers run it too (see app/workers.js), so nothing is shipped twice.
import { serveAsWorker } from "./app/workers.js";
import { startPage } from "./start.jsx";

if (typeof document === "undefined") serveAsWorker();
else startPage();
