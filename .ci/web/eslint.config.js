import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // People's text stays text: nothing on the page is ever parsed as HTML.
      "no-restricted-syntax": [
        "error",
        "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML|DOMParser)$/]",
      ],
    },
  },
];
