// Keeps a stage's parameters in stages/STAGE.json, so that a redeploy changes only what it names.
const fs = require("fs");
const path = require("path");

const ROOT = path.join(__dirname, "..");
const CHOICES = {
  access: ["public", "members"],
  arch: ["arm64", "x86_64"],
  registration: ["open", "invitation", "closed"],
  logLevel: ["debug", "info", "warning", "error"],
};

function check(params) {
  const template = fs.readFileSync(path.join(ROOT, "serverless.yml"), "utf8");
  const known = new Set([...template.matchAll(/\bparam:(\w+)/g)].map((found) => found[1]));
  for (const [name, value] of Object.entries(params)) {
    if (!known.has(name)) {
      throw new Error(`there is no parameter ${name}; there are ${[...known].join(", ")}`);
    }
    if (CHOICES[name] && !CHOICES[name].includes(value)) {
      throw new Error(`${name} must be one of ${CHOICES[name].join(", ")}, not ${value}`);
    }
  }
}

exports.kept = async ({ options, resolveVariable }, words = process.argv) => {
  const stage = await resolveVariable("sls:stage");
  const file = path.join(ROOT, "stages", `${stage}.json`);
  const given = [options.param ?? []].flat().map((each) => each.split(/=(.*)/s, 2));
  const exists = fs.existsSync(file);
  if (!exists && !given.length && words.includes("deploy")) {
    // As in a fresh clone, where the defaults would reopen registration and stop mail.
    throw new Error(`there is no ${file}: restore it, or give the stage's settings by --param`);
  }
  const text = exists ? fs.readFileSync(file, "utf8").trim() : "{}";
  const params = { ...JSON.parse(text), ...Object.fromEntries(given) };
  // Otherwise any stranger could become a member.
  if (params.access === "members") params.registration ??= "invitation";
  check(params);
  if (given.length) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `${JSON.stringify(params, null, 2)}\n`);
  }
  return params;
};
