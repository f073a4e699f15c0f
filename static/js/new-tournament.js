// The starting time is typed in the organiser's own zone.

import { one } from "./page.js";

one("[name=zone]").value = Intl.DateTimeFormat().resolvedOptions().timeZone;
