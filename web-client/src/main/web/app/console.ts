// The administrators' console, which is fetched only by those who open it.

import "./shared";

export { Console as Pages } from "../features/admin/Console";
