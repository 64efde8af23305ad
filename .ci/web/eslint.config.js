import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "max-lines": ["error", 220],
      "no-var": "error",
      "prefer-const": "error",
      // Names stay text.
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "Identifier[name=/innerHTML|outerHTML|insertAdjacentHTML/i], TemplateElement[value.raw=/innerHTML/i]",
          message: "Build markup with html`...`, which keeps text as text.",
        },
      ],
    },
  },
  { files: ["src/test/load/node/**"], languageOptions: { globals: globals.node } },
];
