// The screens that have yet to be moved onto `core/`.

export const legacy = (file, name, sharedByAll) => async () => {
  const module = await import(`./${file}.js`);
  async function open(screen) {
    const node = await module[name](screen);
    return () => node;
  }
  return { default: open, sharedByAll };
};
