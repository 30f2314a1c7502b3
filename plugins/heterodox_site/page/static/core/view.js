// Drawing. A view is a function from state to descriptions of elements, which are patched into the
// page, so focus, scrolling and half-typed text survive a redraw. Strings only ever become text.

/** Compared with the live element, since the person changes them. */
const ENTERED = ["value", "checked"];
/** These have a property that cannot be set to an attribute's text. */
const ATTRIBUTES = /-|^(list|form|width|height|spellcheck)$/;

/**
 * `h("p.muted", {onclick}, ...children)`. A child is text, another `h`, a real element that draws
 * itself, a list of these, or null or false. `key` identifies an item in a list that can change.
 * `mounted(element)` runs once the element is in the page, and `drawn(element)` after each redraw.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, className, mounted, drawn, ...properties } =
    children[0]?.constructor === Object ? children.shift() : {};
  properties.className = [...classes, className].filter(Boolean).join(" ") || null;
  return new Description(tag, key, properties, children, { mounted, drawn });
}

class Description {
  constructor(tag, key, properties, children, hooks) {
    Object.assign(this, { tag, key, properties, children, hooks });
  }
}

/** Each child under a name that stays the same while its neighbours come and go. */
function* named(children, path = "") {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* named(child, `${path}${index}/`);
    else if (child instanceof Description)
      yield [`${path}${child.key === undefined ? index : `=${child.key}`} ${child.tag}`, child];
    else if (child instanceof Node) yield [child, child];
    else if (child || child === 0) yield [`${path}${index}`, String(child)];
  }
}

/** For each element, the properties and named children that it was last given. */
const given = new WeakMap();
const afterwards = [];

function patchChildren(parent, descriptions) {
  const before = given.get(parent).children;
  const wanted = new Map(named(descriptions));
  for (const [name, node] of before) {
    if (!wanted.has(name) && node.parentNode === parent) node.remove();
  }
  const children = new Map();
  let place = parent.firstChild;
  for (const [name, description] of wanted) {
    const node = patch(before.get(name), description);
    children.set(name, node);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
  given.get(parent).children = children;
}

function patch(node, description) {
  if (description instanceof Node) return description;
  if (typeof description === "string") {
    node ??= document.createTextNode(description);
    if (node.data !== description) node.data = description;
    return node;
  }
  const { tag, properties, children, hooks } = description;
  const element = node ?? document.createElement(tag);
  if (!node) given.set(element, { properties: {}, children: new Map() });
  const before = given.get(element).properties;
  given.get(element).properties = properties;
  for (const name of Object.keys({ ...before, ...properties })) {
    if (!ENTERED.includes(name) && before[name] !== properties[name])
      setProperty(element, name, properties[name]);
  }
  patchChildren(element, children);
  // Last, since a menu can take only a value that one of its options has.
  for (const name of ENTERED.filter((each) => each in properties)) {
    const value = name === "value" ? String(properties.value ?? "") : Boolean(properties.checked);
    if (!node || String(element[name]) !== String(value)) element[name] = value;
  }
  if (!node && hooks.mounted) afterwards.push(() => hooks.mounted(element));
  if (hooks.drawn) afterwards.push(() => hooks.drawn(element));
  return element;
}

function setProperty(element, name, value) {
  if (name.startsWith("on")) element[name] = value && redrawing(value);
  else if (name === "style") for (const each in value) element.style.setProperty(each, value[each]);
  else if (value == null) clearProperty(element, name);
  else if (ATTRIBUTES.test(name)) element.setAttribute(name, value);
  else element[name] = value;
}

function clearProperty(element, name) {
  const attribute =
    { className: "class", htmlFor: "for" }[name] ?? name.replace(/^aria(?!-)/, "aria-");
  element.removeAttribute(attribute.toLowerCase());
}

/** A handler after which the page is drawn again. Its failure is an `unhandledfailure` event. */
export function redrawing(handler) {
  async function handle(...given) {
    try {
      redraw();
      await handler(...given);
    } catch (error) {
      dispatchEvent(new CustomEvent("unhandledfailure", { detail: error }));
    }
    redraw();
  }
  return (...given) => void handle(...given);
}

const roots = new Map();
let due = false;

/** From now on `view()` gives the element's children. */
export function mount(element, view) {
  element.replaceChildren();
  given.set(element, { properties: {}, children: new Map() });
  roots.set(element, view);
  redraw();
}

/** Handlers, requests and feeds call this for you; a timer of your own must call it. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const [element, view] of roots) patchChildren(element, [view()]);
    for (const hook of afterwards.splice(0)) hook();
    dispatchEvent(new Event("redrawn"));
  });
}
