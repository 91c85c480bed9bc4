export { default as Match } from "./framed.js";
