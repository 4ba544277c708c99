import { arrayWithoutItems } from "./checks/array-without-items.js";
import { budget } from "./checks/budget.js";
import { buriedClause } from "./checks/buried-clause.js";
import { byteArray } from "./checks/byte-array.js";
import { cacheHints } from "./checks/cache-hints.js";
import { cacheScopeLeak } from "./checks/cache-scope-leak.js";
import { catchAllParameter } from "./checks/catch-all-parameter.js";
import { collision } from "./checks/collision.js";
import { contradictoryAnnotations } from "./checks/contradictory-annotations.js";
import { danglingRef } from "./checks/dangling-ref.js";
import { duplicateName } from "./checks/duplicate-name.js";
import { exposedCredential } from "./checks/exposed-credential.js";
import { geminiDialect } from "./checks/gemini-dialect.js";
import { hiddenText } from "./checks/hidden-text.js";
import { hugeInteger } from "./checks/huge-integer.js";
import { impossibleSchema } from "./checks/impossible-schema.js";
import { invalidDefault } from "./checks/invalid-default.js";
import { invalidHeader } from "./checks/invalid-header.js";
import { invalidPattern } from "./checks/invalid-pattern.js";
import { invalidSchema } from "./checks/invalid-schema.js";
import { largeSchema } from "./checks/large-schema.js";
import { leakedParameter } from "./checks/leaked-parameter.js";
import { longDescription } from "./checks/long-description.js";
import { lostDescriptions } from "./checks/lost-descriptions.js";
import { lostParameters } from "./checks/lost-parameters.js";
import { machineValue } from "./checks/machine-value.js";
import { missingAnnotations } from "./checks/missing-annotations.js";
import { missingDescription } from "./checks/missing-description.js";
import { missingFormat } from "./checks/missing-format.js";
import { missingProperties } from "./checks/missing-properties.js";
import { missingSpotlight } from "./checks/missing-spotlight.js";
import { missingUnit } from "./checks/missing-unit.js";
import { mixedCacheScope } from "./checks/mixed-cache-scope.js";
import { mixedVerbs } from "./checks/mixed-verbs.js";
import { noTools } from "./checks/no-tools.js";
import { openSchema } from "./checks/open-schema.js";
import { outputSchema } from "./checks/output-schema.js";
import { paginatedList } from "./checks/paginated-list.js";
import { parameterName } from "./checks/parameter-name.js";
import { proseEnum } from "./checks/prose-enum.js";
import { refusedBySdk } from "./checks/refused-by-sdk.js";
import { repeatedText } from "./checks/repeated-text.js";
import { requiredDefault } from "./checks/required-default.js";
import { rootCombinator } from "./checks/root-combinator.js";
import { routeName } from "./checks/route-name.js";
import { steeringText } from "./checks/steering-text.js";
import { strayOutput } from "./checks/stray-output.js";
import { strictMode } from "./checks/strict-mode.js";
import { structTag } from "./checks/struct-tag.js";
import { toolCap } from "./checks/tool-cap.js";
import { toolCount } from "./checks/tool-count.js";
import { toolName } from "./checks/tool-name.js";
import { undeclaredCapability } from "./checks/undeclared-capability.js";
import { undescribedParameter } from "./checks/undescribed-parameter.js";
import { unknownRequired } from "./checks/unknown-required.js";
import { unknownTool } from "./checks/unknown-tool.js";
import { unportableSchema } from "./checks/unportable-schema.js";
import { unstableList } from "./checks/unstable-list.js";
import { unsupportedPattern } from "./checks/unsupported-pattern.js";
import { untypedParameter } from "./checks/untyped-parameter.js";
import { vagueName } from "./checks/vague-name.js";
import { zeroTtl } from "./checks/zero-ttl.js";
import type { Rule } from "./rule.js";

/** In the order of the docs and of reports. */
export const RULES: readonly Rule[] = [
  refusedBySdk,
  invalidSchema,
  invalidPattern,
  duplicateName,
  danglingRef,
  unknownRequired,
  impossibleSchema,
  byteArray,
  invalidHeader,
  undeclaredCapability,
  noTools,
  strayOutput,
  rootCombinator,
  arrayWithoutItems,
  unsupportedPattern,
  hugeInteger,
  missingProperties,
  toolName,
  parameterName,
  untypedParameter,
  outputSchema,
  longDescription,
  largeSchema,
  toolCap,
  paginatedList,
  unportableSchema,
  strictMode,
  geminiDialect,
  collision,
  unknownTool,
  missingDescription,
  lostDescriptions,
  lostParameters,
  leakedParameter,
  structTag,
  vagueName,
  routeName,
  mixedVerbs,
  buriedClause,
  repeatedText,
  openSchema,
  catchAllParameter,
  invalidDefault,
  requiredDefault,
  proseEnum,
  missingFormat,
  missingUnit,
  undescribedParameter,
  missingAnnotations,
  contradictoryAnnotations,
  hiddenText,
  steeringText,
  exposedCredential,
  missingSpotlight,
  toolCount,
  budget,
  unstableList,
  machineValue,
  cacheHints,
  zeroTtl,
  mixedCacheScope,
  cacheScopeLeak,
];
