export { screen } from "./table/screen.js";
