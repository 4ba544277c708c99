import { readdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { ancestors, isInside } from "../../src/shared/paths.js";
import { RUNTIME_NAME } from "../types.js";
import { findPackage } from "./packages.js";
import { Project } from "./project.js";

/**
 * Reads a folder, or a file's folder. If a helper file lies further up, it reads from there, so that earlier fixes are
 * seen and not repeated.
 */
export function openProject(path: string, exclude?: string[]): Project {
  const target = realpathSync(path);
  const dir = statSync(target).isFile() ? dirname(target) : target;
  const top = findPackage(dir, dir).dir;
  const holdsHelper = (above: string): boolean =>
    isInside(top, above) && readdirSync(above).some((name) => name.startsWith(RUNTIME_NAME));
  const wider = new Project(ancestors(dir).find(holdsHelper) ?? dir, target, exclude);
  // The named folder may be one that a walk from further up does not enter.
  return wider.root === dir || [...wider.sources.keys()].some((file) => isInside(target, file))
    ? wider
    : new Project(dir, target, exclude);
}
