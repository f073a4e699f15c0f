import { listen } from "./bell.js";

listen(() => htmx.trigger("#open-tables", "ring"));
