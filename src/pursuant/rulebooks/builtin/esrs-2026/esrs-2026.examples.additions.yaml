# Model-written examples: the disclosure requirements that the revision adds.
format: 1
examples:
  - {satisfied: [BP-2], heading: "Phase-in", text: "We use the phase-in provision for ESRS E4, although biodiversity was assessed as material."}
  - {satisfied: [BP-2], text: "As the transitional provisions allow, anticipated financial effects are omitted in this first year."}
  - {satisfied: [BP-2], text: "Disclosures on value chain workers are phased in, and a short account of our policies and actions is given instead."}
  - {satisfied: [BP-2], text: "The Group has applied the phasing-in options for S1-11 and S1-14."}
  - {satisfied: [BP-2], text: "No phase-in reliefs were used in preparing this statement."}
  - {satisfied: [E1-2], heading: "Climate risks", text: "We class river flooding at two plants as a physical risk, and rising carbon prices as a transition risk."}
  - {satisfied: [E1-2], text: "Sites were screened against heat, drought and storm hazards under a high-emission scenario for 2030 and 2050."}
  - {satisfied: [E1-2], text: "Our scenario analysis used a 1.5 °C pathway for transition events and a 4 °C pathway for physical hazards."}
  - {satisfied: [E1-2], text: "Risk: Stricter product regulation; Type: Transition; Time horizon: Medium term"}
  - {satisfied: [E1-2], text: "We assessed how exposed and sensitive our assets and key suppliers are to climate hazards in the short, medium and long term."}
  - {satisfied: [E1-2], text: "The scenarios, last run in 2026, assume faster electrification and cover all business units."}
  - {satisfied: [E1-3], heading: "Resilience", text: "The analysis shows that our strategy holds up under each climate scenario, though margins narrow in a rapid transition."}
  - {satisfied: [E1-3], text: "We can adapt to climate change by moving production between sites and repurposing assets."}
  - {satisfied: [E1-3], text: "The main uncertainties in our assessment of climate resilience are the pace of regulation and the price of green power."}
  - {satisfied: [E1-3, SBM-3], text: "We consider the business model resilient to material climate risks over the next ten years."}
  - {satisfied: [E1-3], text: "Our transition plan and flood defences strengthen the Group's ability to withstand climate-related risks."}
  - {satisfied: [E1-3], text: "Undrawn credit lines give us the financial flexibility to respond to climate shocks."}
  - {satisfied: [G1-3], heading: "Business conduct targets", text: "By 2028, all staff in roles at risk will have completed anti-corruption training."}
  - {satisfied: [G1-3], text: "Our target is for 95% of spend to be with suppliers that have signed the code of conduct by 2030."}
  - {satisfied: [G1-3], text: "We aim to pay nine in ten small suppliers within 30 days by the end of 2027."}
  - {satisfied: [G1-3], text: "Target: Zero confirmed cases of bribery; Target year: Every year"}
  - {satisfied: [G1-3], text: "We have set no measurable targets for business conduct, and track effectiveness through compliance audits."}
