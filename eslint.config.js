import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*/", "!static/", "!templates/"] },
  js.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" },
  },
  {
    files: ["templates/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, OFFLINE_FILES: "readonly" } },
  },
];
