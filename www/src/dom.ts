// Small DOM helpers. None of them parses HTML, so a person's text stays text.

export function byId<Kind extends Element>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`index.html has no ${kind.name} with the id "${id}".`);
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function onClick(id: string, action: (event: MouseEvent) => void): HTMLButtonElement {
  const button = byId(id, HTMLButtonElement);
  button.addEventListener("click", (event) => {
    if (button.getAttribute("aria-disabled") !== "true") action(event);
  });
  return button;
}

/** Unlike `disabled`, this lets a button keep the focus when its own click uses it up. */
export function setEnabled(button: HTMLButtonElement, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

/** Leaves equal text alone, which a screen reader would announce again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Leaves an equal value alone, since assigning it would move the caret. */
export function setValue(field: HTMLInputElement | HTMLTextAreaElement, value: string): void {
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
