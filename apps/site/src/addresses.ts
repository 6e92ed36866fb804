/** Where the project is to be found. It has no fixed address, so the build is told. */
export interface Addresses {
  /** The repository's web page, which git can clone too. */
  repository?: string;
  /** The site's own folder, ending with a slash. */
  site?: string;
}

/**
 * Reads `TICKWORK_REPOSITORY_URL` and `TICKWORK_SITE_URL`.
 *
 * @throws If one is set, but is not a web address.
 */
export function readAddresses(env: Record<string, string | undefined>): Addresses {
  const read = (name: string): string | undefined => {
    const value = env[name];
    if (!value) return undefined;
    if (!/^https?:\/\//.test(value) || !URL.canParse(value)) {
      throw new Error(`${name} must be an address that starts with https:// or http://, not "${value}".`);
    }
    return new URL(value).href.replace(/\/$/, '');
  };
  const site = read('TICKWORK_SITE_URL');
  return { repository: read('TICKWORK_REPOSITORY_URL'), site: site && `${site}/` };
}
