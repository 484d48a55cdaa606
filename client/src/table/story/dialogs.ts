/** One import for all of the GM's parts, so that they make one chunk. */
export { FightDialog } from "./fight-dialog.tsx";
export { MemberDialog } from "./member-dialog.tsx";
export { NewStories } from "./new-stories.tsx";
export { StoryDialog } from "./story-dialog.tsx";
