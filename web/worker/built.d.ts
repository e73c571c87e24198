declare module "built:precache" {
  /** A digest of every file of this version. */
  export const version: string;
  /** The folder of this version's scripts, wasm and packs. */
  export const assets: string;
  /** What to cache. Pages and pictures have no `integrity`, since some hosts rewrite them. */
  export const files: { path: string; integrity?: string; savedAs?: string }[];
}
