// What the type checker needs to know of the page, beyond the DOM's own types.

/** An element found by a selector. It may be a field, a button, a label or a template. */
type PageElement = { closest(selector: string): PageElement } & HTMLElement &
  Partial<
    Pick<HTMLInputElement, "checked" | "disabled" | "name" | "type" | "value" | "valueAsNumber"> &
      Pick<HTMLButtonElement, "popoverTargetElement"> &
      Pick<HTMLTemplateElement, "content"> &
      Pick<HTMLTimeElement, "dateTime"> & { control: PageElement; parentElement: PageElement }
  >;

declare const htmx: {
  ajax(verb: string, path: string, context: string | object): Promise<void>;
  swap(target: Element, html: string, how: { swapStyle: string; settleDelay: number }): void;
  trigger(target: string | Element, name: string): void;
  config: { wsReconnectDelay: (tries: number) => number };
};

interface GlobalEventHandlersEventMap {
  "htmx:afterRequest": CustomEvent;
  "htmx:beforeOnLoad": CustomEvent;
  "htmx:beforeSend": CustomEvent;
  "htmx:beforeSwap": CustomEvent;
  "htmx:configRequest": CustomEvent;
  "htmx:responseError": CustomEvent;
  "htmx:sendError": CustomEvent;
  "htmx:timeout": CustomEvent;
  "htmx:wsBeforeMessage": CustomEvent;
}
