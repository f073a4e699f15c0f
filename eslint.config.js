import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

// The site supports Safari 16, of 2022. It has these, which some other browser gained only later.
const IN_SAFARI_16 = {
  allowAtRules: ["container"],
  allowSelectors: ["has", "popover-open"],
  allowProperties: [
    "container",
    "container-type",
    "mask",
    "clip-path",
    "overscroll-behavior",
    "overscroll-behavior-x",
    "outline",
  ],
};
// A browser that lacks one of these only looks a little plainer, or is also given a prefixed form.
const HARMLESS = [
  "accent-color",
  "forced-color-adjust",
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
  "user-select",
];
const popovers = { message: "Safari 16 has no popovers: use panels.js." };

export default [
  { ignores: ["*/", "!static/", "!templates/"] },
  { ...js.configs.recommended, files: ["**/*.js"] },
  {
    files: ["static/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, htmx: "readonly" } },
    settings: { lintAllEsApis: true },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-shadow": "error",
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...["showPopover", "hidePopover", "togglePopover", "popoverTargetElement"].map(
          (property) => ({ property, ...popovers }),
        ),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[value=/:popover-open/]", ...popovers },
        {
          selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
          message: "Safari 16 has no look-behind.",
        },
      ],
    },
  },
  {
    files: ["static/**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available: 2022,
          ...IN_SAFARI_16,
          allowProperties: [...IN_SAFARI_16.allowProperties, ...HARMLESS],
        },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "Rule PseudoClassSelector[name=popover-open]:not(PseudoClassSelector[name=is] *)",
          message: "Safari 16 drops the whole rule, unless this is inside :is().",
        },
        { selector: "Rule Rule", message: "Safari 16 drops nested rules." },
        {
          selector: "Declaration[property=content] Operator[value=/\\//]",
          message: "Safari 16 drops content that has alternative text.",
        },
        { selector: "Identifier[name=safe]", message: "Safari 16 drops safe alignment." },
        {
          selector:
            "Block:has(> [property=user-select]):not(:has(> [property=-webkit-user-select]))",
          message: "Safari needs -webkit-user-select too.",
        },
      ],
    },
  },
  {
    files: ["templates/service-worker.js"],
    languageOptions: { globals: { ...globals.serviceworker, OFFLINE_FILES: "readonly" } },
  },
];
