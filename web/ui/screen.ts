import type { TemplateResult } from "lit-html";

export interface Screen {
  /** Goes into `<body data-screen>`. */
  readonly name: string;
  /** More for `<body data-…>`. */
  readonly data?: Record<string, string | number>;
  view(): TemplateResult;
  /** Called after each render. */
  rendered?(): void;
  /** A key was pressed outside any sheet or text field. */
  key?(event: KeyboardEvent): void;
  leave?(): void;
}
