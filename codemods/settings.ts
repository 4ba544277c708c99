import { ToolsurfaceError } from "../src/shared/errors.js";
import type { Settings } from "./types.js";

/** The flags that the command line and the jscodeshift transforms share. */
export interface SettingFlags {
  central?: boolean;
  enforce?: boolean;
  except?: string | string[];
  "ttl-ms"?: string | number;
  "cache-scope"?: string;
}

export function settingsFromFlags(flags: SettingFlags): Settings {
  const { central, enforce, except, "ttl-ms": ttl, "cache-scope": cacheScope } = flags;
  if (ttl !== undefined && !/^\d{1,15}$/.test(String(ttl)))
    throw new ToolsurfaceError("--ttl-ms takes a whole number of milliseconds, such as 300000.");
  if (cacheScope !== undefined && cacheScope !== "public" && cacheScope !== "private")
    throw new ToolsurfaceError("--cache-scope takes `private` or `public`.");
  const names =
    except === undefined
      ? undefined
      : [except].flat().flatMap((list) =>
          String(list)
            .split(",")
            .map((name) => name.trim()),
        );
  return {
    central,
    "close-schemas": { enforce },
    spotlight: { except: names?.filter(Boolean) },
    "cache-hints": { ttlMs: ttl === undefined ? undefined : Number(ttl), cacheScope },
  };
}

function definedIn<T extends object>(values: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** The given settings override the config's, except that the two `except` lists are combined. */
export function mergeSettings(configured: Settings = {}, given: Settings = {}): Settings {
  const except = [configured, given].flatMap(({ spotlight }) => spotlight?.except ?? []);
  return {
    central: given.central ?? configured.central,
    exclude: given.exclude ?? configured.exclude,
    "close-schemas": { ...configured["close-schemas"], ...definedIn(given["close-schemas"]) },
    spotlight: { except: (configured.spotlight?.except ?? given.spotlight?.except) && [...new Set(except)] },
    "cache-hints": { ...configured["cache-hints"], ...definedIn(given["cache-hints"]) },
  };
}
