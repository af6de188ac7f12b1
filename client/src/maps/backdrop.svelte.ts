/** This says whether a picture lies under the map at this table. A pack may name one that the server lacks. */
export const backdrop = $state({ shown: false });
