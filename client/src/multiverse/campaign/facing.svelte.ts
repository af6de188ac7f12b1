/** This names the person or obstacle that was tapped on the stage, whose answers the question bar then shows. */
export const facing = $state<{ name?: string }>({});
