export const recovery = {
  keep: "Keep your recovery link",
  about:
    "It signs you in as organiser on any phone, should you lose this one. It works for ten years, for whoever has it, so do not share it.",
  link: "Recovery link",
  download: "Save as a file",
  kept: "I have kept it",
  renew: "New recovery link",
  renewing: {
    title: "Make a new recovery link?",
    text: "Any that you had before stops working.",
    yes: "Make it",
  },
};
