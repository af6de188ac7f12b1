/** This says whether the Orders dialog is open, since more than one control opens it. */
export const orders = $state({ open: false });
