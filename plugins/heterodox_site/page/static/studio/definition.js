// Small changes to the text of a variant file, TOML or JSON, which leave the rest as it was typed.

const HEADER = /^[ \t]*\[([\w.+"-]+)\][ \t]*(#.*)?$/gm;
const STRING = String.raw`"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#.*|[^]`, "g");

const quoted = JSON.stringify;
const keyText = (key) => (/^[\w-]+$/.test(key) ? key : quoted(key));
const keyPattern = (key) => `"?${key.replaceAll("+", "\\+")}"?`;
const splice = (text, from, to, part) => text.slice(0, from) + part + text.slice(to);

/** Where the lines under `[table]` lie, or with "" those before any table. */
function section(text, table) {
  const headers = [...text.matchAll(HEADER)];
  const index = headers.findIndex(([, name]) => name === table);
  if (table && index < 0) return undefined;
  const from = table ? headers[index].index + headers[index][0].length : 0;
  return { from, to: headers[index + 1]?.index ?? text.length };
}

/** Where the value that begins at `from` ends, however many lines it takes. */
function valueEnd(text, from) {
  let [depth, end] = [0, from];
  for (const { 0: token, index } of text.slice(from).matchAll(TOKEN)) {
    if (!depth && /^[\n,}#]/.test(token)) break;
    depth += Number("[{".includes(token)) - Number("]}".includes(token));
    if (token.trim()) end = from + index + token.length;
  }
  return end;
}

/** Where the value of a key lies, within a section or the braces of a table. */
function valueOf(text, { from, to }, pattern, before = "^") {
  const found = new RegExp(String.raw`${before}[ \t]*${pattern}[ \t]*=[ \t]*`, "m").exec(
    text.slice(from, to),
  );
  const start = found && from + found.index + found[0].length;
  return found && { from: start, to: valueEnd(text, start) };
}

/** `path` is the parts of a dotted key. */
function setLine(text, place, path, value) {
  const old = valueOf(text, place, path.map(keyPattern).join("\\."));
  if (old) return splice(text, old.from, old.to, value);
  // Comments at the end of a section belong to the table that follows.
  const own = text.slice(place.from, place.to).replace(/(\n[ \t]*(#.*)?)*$/, "");
  const end = place.from + own.length;
  const line = `${path.map(keyText).join(".")} = ${value}`;
  return splice(text, end, end, end ? `\n${line}` : `${line}\n`);
}

/** Sets a key of a table, whichever of TOML's three ways the table is written in. */
function setInTable(text, table, key, value) {
  const [top, own] = [section(text, ""), section(text, table)];
  if (own) return setLine(text, own, [key], value);
  const inline = valueOf(text, top, table);
  if (!inline) return setLine(text, top, [table, key], value);
  const old = valueOf(text, inline, keyPattern(key), "[{,]");
  if (old) return splice(text, old.from, old.to, value);
  const others = text.slice(inline.from + 1, inline.to - 1).trim();
  const entries = [others, `${keyText(key)} = ${value}`].filter(Boolean);
  return splice(text, inline.from, inline.to, `{ ${entries.join(", ")} }`);
}

/** The text after `change(definition)`, if it is JSON. */
function asJson(text, change) {
  let definition;
  try {
    definition = JSON.parse(text);
  } catch {
    return undefined;
  }
  return JSON.stringify({ ...definition, ...change({ ...definition }) }, null, 2);
}

export const withKey = (text, key, name) =>
  asJson(text, () => ({ [key]: name })) ?? setLine(text, section(text, ""), [key], quoted(name));

export function withPiece(text, letter, name) {
  const json = asJson(text, ({ pieces }) => ({ pieces: { ...pieces, [letter]: name } }));
  const own = section(text, `pieces.${keyText(letter)}`);
  if (json) return json;
  return own
    ? setLine(text, own, ["moves"], quoted(name))
    : setInTable(text, "pieces", letter, quoted(name));
}

export function withRule(text, name) {
  const json = asJson(text, ({ rules = [] }) => ({
    rules: rules?.constructor === Object ? { [name]: true, ...rules } : [rules, name].flat(),
  }));
  if (json) return json;
  const top = section(text, "");
  const listed = valueOf(text, top, "rules");
  if (!listed && !/^[ \t]*(\[rules[.\]]|rules\.)/m.test(text))
    return setLine(text, top, ["rules"], `[${quoted(name)}]`);
  const old = listed && text.slice(listed.from, listed.to);
  if (!listed || old.startsWith("{")) return setInTable(text, "rules", name, "true");
  if (old.includes(quoted(name))) return text;
  const others = old.startsWith("[") ? old.slice(1, -1) : old;
  const gap = /^\s/.test(others) ? "," : ", ";
  return splice(text, listed.from, listed.to, `[${quoted(name)}${others && gap}${others}]`);
}

/** The dotted key, in parts, of the TOML line at this offset, after its table's. */
export function keyAt(text, offset) {
  const end = text.indexOf("\n", offset);
  const before = text.slice(0, end < 0 ? text.length : end);
  const table = [...before.matchAll(HEADER)].at(-1)?.[1];
  const key = before
    .split("\n")
    .at(-1)
    .match(/^[ \t]*([\w.+"-]+)/)?.[1];
  return [table, key].filter(Boolean).flatMap((each) => each.replaceAll('"', "").split("."));
}
