import js from "@eslint/js";

const MARKUP = /^(innerHTML|outerHTML|insertAdjacentHTML)$/;

export default [
  { ignores: ["*", "!bookmaker"] },
  js.configs.recommended,
  {
    rules: {
      // The type check knows the browser's names, and reports any other.
      "no-undef": "off",
      "no-restricted-syntax": [
        "error",
        { selector: `Identifier[name=${MARKUP}]`, message: "Users' text must stay text: build elements with `el`." },
      ],
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "max-lines": ["error", 400],
      "no-console": "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
