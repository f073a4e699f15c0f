import { listen } from "./socket.js";

listen(() => htmx.trigger("#open-tables", "changed-on-server"));
