/** Finds what a stylesheet uses that some supported browser lacks, outside any `@supports` that keeps it away. */
import { parse, walk } from "css-tree";
import { type Feature, firstRelease, isKnown, type Release, supports } from "./support.ts";

/** What a browser may ignore at no cost to the player. Each entry covers all that lies under it in the data. */
const HARMLESS = {
  "css.at-rules.media.forced-colors": "A browser without it never forces colours.",
  "css.properties.forced-color-adjust": "A browser without it never forces colours.",
  "css.properties.-webkit-tap-highlight-color": "Only touch screens draw the highlight.",
  "css.properties.text-size-adjust": "Only phones enlarge text by themselves.",
  "css.properties.accent-color": "A control keeps the system's colour.",
  "css.properties.user-select.all": "Text is selected in the usual way.",
  "css.properties.cursor": "A phone has no pointer.",
  "css.properties.font-family.ui-monospace": "The next font in the list is used.",
  "css.at-rules.property": "The property stays an ordinary one. Give each use of it a fallback, as extras.css does.",
  "css.at-rules.page": "The print dialog's own margins and paper are used.",
  "css.properties.content-visibility": "A long list is laid out all at once.",
  "css.properties.contain-intrinsic-size": "It only sizes what content-visibility has not laid out.",
};

/** Units that the data lists by family. */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^dv/, "viewport_percentage_units_dynamic"],
] as const;

const PLACES_OF_FUNCTIONS = ["", ".color", ".gradient", ".image", ".basic-shape", ".easing-function"].map(
  (kind) => `css.types${kind}`,
);

const known = (...paths: string[]): Feature[] => paths.filter(isKnown).map((path) => ({ path }));

/** A name that the data does not know is kept, so that it is reported. */
function named(group: string, name: string): Feature {
  const [, prefix, bare] = /^(-\w+-)?(.*)$/.exec(name);
  return isKnown(`${group}.${name}`) ? { path: `${group}.${name}` } : { path: `${group}.${bare}`, prefix };
}

/** The features of one node, without its children's. `around` is css-tree's context of the walk. */
function featuresOf(node, around): Feature[] {
  const property = `css.properties.${around.declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [named("css.at-rules", node.name), ...(around.rule ? known("css.selectors.nesting") : [])];
    case "Rule":
      return around.rule ? known("css.selectors.nesting") : [];
    case "NestingSelector":
      return known("css.selectors.nesting");
    case "Raw":
      return node.value.trim() ? [{ path: `unreadable CSS (${node.value.trim().slice(0, 30)})` }] : [];
    case "Feature":
      return known(`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`);
    case "FeatureRange":
      return known("css.at-rules.media.range_syntax");
    case "Condition":
      return node.kind === "media" && node.children.some(({ name }) => name === "or")
        ? known("css.at-rules.media.or_syntax")
        : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [named("css.selectors", node.name)];
    case "Nth":
      return node.selector ? known("css.selectors.nth-child.of_syntax") : [];
    case "Declaration":
      return featuresOfDeclaration(node, around);
    case "Identifier":
      if (node.name === "from" && around.function)
        return known(`css.types.color.${around.function.name}.relative_syntax`);
      return known(`${property}.${node.name}`, `css.types.global_keywords.${node.name}`);
    case "Function":
      return known(...PLACES_OF_FUNCTIONS.map((place) => `${place}.${node.name}`)).slice(0, 1);
    case "Dimension":
      return known(`css.types.length.${UNIT_FAMILIES.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`);
    default:
      return [];
  }
}

function featuresOfDeclaration({ property, value }, { atrule, rule, atrulePrelude }): Feature[] {
  if (property.startsWith("--")) return [];
  const isDescriptor = atrule && !rule && !atrulePrelude;
  if (isDescriptor) return known(`css.at-rules.${atrule.name}.${property}`);
  const isShorthand = property === "text-decoration" && value.children?.size > 1;
  return [
    named("css.properties", property),
    ...(isShorthand ? known("css.properties.text-decoration.includes_color-and-style") : []),
  ];
}

/** Whether a release takes the condition of an `@supports` to be true. */
function holds(condition, release: Release): boolean {
  if (condition.type === "AtrulePrelude") return holds(condition.children.first, release);
  if (condition.type === "Condition") {
    const parts = condition.children.toArray();
    const says = (word: string) => parts.some((part) => part.type === "Identifier" && part.name === word);
    const answers = parts.filter((part) => part.type !== "Identifier").map((part) => holds(part, release));
    return says("not") ? !answers[0] : says("or") ? answers.includes(true) : !answers.includes(false);
  }
  const features: Feature[] = [];
  walk(condition, function (node) {
    features.push(...featuresOf(node, this));
  });
  return features.every((feature) => supports(release, feature));
}

/** A property needs only one of its spellings to be understood, where a rule gives it with and without a prefix. */
function spellingsOf(feature: Feature, { declaration, block }): Feature[] {
  const bare = (property: string) => property.replace(/^-\w+-/, "");
  const twins = block?.children
    .toArray()
    .filter(({ property }) => property && declaration && bare(property) === bare(declaration.property));
  const spellings = (twins ?? []).map(({ property }) => named("css.properties", property));
  const isProperty = spellings.some(({ path }) => path === feature.path);
  return isProperty ? spellings : [feature];
}

const treeOf = (css: string) => parse(css, { positions: true, parseCustomProperty: true });
const isGuard = (node): boolean => node.type === "Atrule" && node.name === "supports";

export function faultsInStyles(css: string): string[] {
  const faults = new Set<string>();
  const guards = [];
  walk(treeOf(css), {
    enter(node) {
      if (isGuard(node)) guards.push(node.prelude);
      if (node === guards.at(-1)) return walk.skip;
      for (const feature of featuresOf(node, this)) {
        if (Object.keys(HARMLESS).some((path) => `${feature.path}.`.startsWith(`${path}.`))) continue;
        const declaration = node.type === "Declaration" ? node : undefined;
        const spellings = spellingsOf(feature, { declaration, block: this.block });
        const lacking = firstRelease(
          (release) =>
            !spellings.some((one) => supports(release, one)) && guards.every((guard) => holds(guard, release)),
        );
        if (lacking) faults.add(`line ${node.loc.start.line}: ${feature.path} is not in ${lacking}`);
      }
    },
    leave(node) {
      if (isGuard(node)) guards.pop();
    },
  });
  return [...faults];
}

/** The stylesheet with each `@supports` decided as the release would decide it, to show its look in a newer browser. */
export function stylesAsIn(release: Release, css: string): string {
  let rewritten = "";
  let copied = 0;
  walk(treeOf(css), (node) => {
    if (!isGuard(node)) return;
    rewritten += `${css.slice(copied, node.loc.start.offset)}@media ${holds(node.prelude, release) ? "all" : "not all"} `;
    copied = node.block.loc.start.offset;
  });
  return rewritten + css.slice(copied);
}
