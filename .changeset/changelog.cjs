// A changelog is for users, so it names no commits.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replace(/\n(?=.)/g, '\n  ')}`,
  getDependencyReleaseLine: async (_changesets, updated) =>
    updated.length > 0
      ? `- Needs ${updated.map(({ name, newVersion }) => `${name} ${newVersion}`).join(', ')}.`
      : '',
};
