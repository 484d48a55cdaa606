/** Draws the server's tree of Markdown. Text is only ever text, whatever a tree holds. */
import { type ComponentChildren, h } from "preact";

export type MarkdownNode = string | MarkdownElement;
export interface MarkdownElement {
  tag: string;
  to?: string;
  children: MarkdownNode[];
}
/** Draws a picture, or a link to a page or a scene. Without it, they are their words. */
export type DrawOwn = (element: MarkdownElement, children: ComponentChildren) => ComponentChildren;

const PLAIN = /^(p|blockquote|ul|li|table|thead|tbody|tr|th|td|strong|em|s|code|pre|br|hr)$/;

function draw(node: MarkdownNode, own?: DrawOwn): ComponentChildren {
  if (typeof node === "string") return node;
  const { tag, to = "" } = node;
  const children = node.children.map((child) => draw(child, own));
  if (PLAIN.test(tag)) return h(tag, null, ...children);
  // Whatever holds the text has the h1 and h2.
  if (/^h\d$/.test(tag)) return h(`h${Math.min(Number(tag[1]) + 2, 6)}`, null, children);
  if (tag === "ol") return <ol start={Number(to)}>{children}</ol>;
  if (tag === "a" && /^(https?:\/\/|mailto:)/i.test(to)) {
    return <a href={to} target="_blank" rel="noopener noreferrer">{children}</a>;
  }
  return own ? own(node, children) : children;
}

export function Markdown({ tree, own }: { tree: readonly MarkdownNode[]; own?: DrawOwn }) {
  return <>{tree.map((node) => draw(node, own))}</>;
}
