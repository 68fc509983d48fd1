import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-eval": "error",
      "no-shadow": "error",
      "no-undef": "off", // tsc knows the browser's names, and checks this.
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Names must stay text." }))],
      "prefer-const": "error",
    },
  },
];
