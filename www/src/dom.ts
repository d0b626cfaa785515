// Small DOM helpers. None of them parses HTML, so a person's text stays text.

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`The page has no ${kind.name} with the id "${id}".`);
}

type Attributes = Record<string, string | number>;

function fill<Kind extends Element>(element: Kind, attributes: Attributes, children: (Node | string)[]): Kind {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function create(tag: string, attributes: Attributes, ...children: (Node | string)[]): HTMLElement {
  return fill(document.createElement(tag), attributes, children);
}

export function createSvg(tag: string, attributes: Attributes, ...children: string[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Undefined removes it. An equal value is left alone, which spares the browser work. */
export function setAttribute(element: Element, name: string, value: string | number | boolean | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function onClick(id: string, action: (event: MouseEvent) => void): HTMLButtonElement {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    // The click may have entered a number first, which took the button away.
    if (button.getAttribute("aria-disabled") !== "true" && !button.closest("[hidden]")) action(event);
  });
  return button;
}

/** Unlike `disabled`, this lets a button keep the focus when its own click uses it up. */
export function setEnabled(button: HTMLButtonElement, enabled: boolean): void {
  setAttribute(button, "aria-disabled", !enabled);
}

/** Leaves equal text alone, which a screen reader would announce again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves an equal value alone, since assigning it would move the caret. */
export function setValue(field: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement, value: string): void {
  if (field.value !== value) field.value = value;
}

/** A line of help gives way to a warning. */
export function setHelp(line: Element, help: string, warning: string | null): void {
  line.classList.toggle("warning", Boolean(warning));
  setText(line, warning || help);
}

/** A screen reader passes over an alert that is filled while the page loads. */
export function afterLoad(action: () => void): void {
  addEventListener("load", () => setTimeout(action));
}
