// The panel's native controls. Each is made once, and then told what to show.

/** @import { Buttons, Choice, Control, Slider } from "../types.js" */
import { say, textOf } from "../lecture.js";
import { clamped, significant, written } from "../numbers.js";
import { childrenFor, element, setAttributes, write } from "./patching.js";

/** @template Kind @typedef {{node: Element, show(control: Kind): void}} Widget */

/** @type {(slider: Slider) => Widget<Slider>} */
function sliderWidget(slider) {
  const name = element("label", { for: `slide-${slider.key}` });
  const note = element("small");
  const range = element("input", { type: "range", id: `slide-${slider.key}` });
  const typed = element("input", { type: "text", autocomplete: "off", spellcheck: "false" });
  const typedValue = () =>
    significant(slider.value, 4).toString().replace("-", "−").replace("Infinity", "∞");
  range.addEventListener("input", () =>
    slider.set(slider.scale?.valueAt(range.valueAsNumber) ?? range.valueAsNumber),
  );
  typed.addEventListener("change", () => {
    const value = Number(typed.value.replace("−", "-"));
    typed.value = typedValue();
    if (Number.isFinite(value)) slider.set(value);
  });
  let shownValue = Number.NaN;
  return {
    node: element("div", { class: "slider" }, name, note, typed, range),
    show(latest) {
      slider = latest;
      const { low, high, step, value, ink, follows } = slider;
      const position = clamped(slider.scale?.position ?? value, low, high);
      write(name, slider.name);
      write(note, follows ? say("follows") : []);
      setAttributes(range, {
        min: low,
        max: high,
        step,
        "aria-valuetext": written(value),
        style: `color: var(--${ink}); --filled: ${(100 * (position - low)) / (high - low)}%`,
      });
      range.valueAsNumber = position;
      setAttributes(typed, { "aria-label": textOf(say("typed", slider.name)) });
      if (value !== shownValue) typed.value = typedValue();
      shownValue = value;
    },
  };
}

/** @type {(choice: Choice) => Widget<Choice>} */
function choiceWidget(choice) {
  const node = element("div", {
    class: "choice",
    role: "radiogroup",
    "aria-label": textOf(choice.name),
  });
  const radios = choice.options.map(({ value, name, ink = "text" }) => {
    const [radio, words] = [
      element("input", { type: "radio", name: choice.key, value }),
      element("span"),
    ];
    radio.addEventListener("change", () => choice.set(value));
    write(words, name);
    node.append(element("label", { style: `--chosen: var(--${ink})` }, radio, words));
    return radio;
  });
  return {
    node,
    show(latest) {
      choice = latest;
      for (const radio of radios) radio.checked = radio.value === choice.value;
    },
  };
}

/** @type {(menu: Choice) => Widget<Choice>} */
function menuWidget(menu) {
  const name = element("span");
  const select = element(
    "select",
    {},
    ...menu.options.map((it) => new Option(textOf(it.name), it.value)),
  );
  write(name, menu.name);
  select.addEventListener("change", () => menu.set(select.value));
  return {
    node: element("label", { class: "menu" }, name, select),
    show(latest) {
      menu = latest;
      select.value = menu.value;
    },
  };
}

/** @type {(row: Buttons) => Widget<Buttons>} */
function buttonsWidget(row) {
  const buttons = row.buttons.map((_, index) => {
    const button = element("button", { type: "button" });
    button.addEventListener("click", () => row.buttons[index].press());
    return button;
  });
  return {
    node: element("div", { class: "buttons" }, ...buttons),
    show(latest) {
      row = latest;
      for (const [index, button] of buttons.entries()) write(button, row.buttons[index].name);
    },
  };
}

/** @type {WeakMap<Element, Widget<Control>>} */
const widgets = new WeakMap();

/** @type {(control: Control) => Widget<Control>} */
function widgetFor(control) {
  if (control.type === "slider") return sliderWidget(control);
  if (control.type === "buttons") return buttonsWidget(control);
  return control.type === "menu" ? menuWidget(control) : choiceWidget(control);
}

/** `group` keeps apart the controls of different views. @type {(parent: Element, group: string, controls: Control[]) => void} */
export function showControls(parent, group, controls) {
  const nodes = childrenFor(
    parent,
    controls,
    (it) => `${group}-${it.key}`,
    (control) => {
      const widget = widgetFor(control);
      widgets.set(widget.node, widget);
      return widget.node;
    },
  );
  for (const [index, node] of nodes.entries()) widgets.get(node)?.show(controls[index]);
}
