// A club that has yet to choose a time zone is offered its owner's.

import { one } from "./page.js";

const [zone, own] = [one("[name=time_zone]"), Intl.DateTimeFormat().resolvedOptions().timeZone];
const isUnchosen = zone.value === "UTC" && !one("[name=meets_on]").value;
if (isUnchosen && zone.querySelector(`[value="${own}"]`)) zone.value = own;
