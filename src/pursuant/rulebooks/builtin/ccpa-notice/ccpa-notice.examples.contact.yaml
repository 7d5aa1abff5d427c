# Model-written examples: a contact for questions about the policy.
format: 1
examples:
  - {satisfied: [contact], heading: "Contact us", text: "If you have questions about this Privacy Policy or our practices, please email privacy@tarnmill.example."}
  - {satisfied: [contact], text: "Concerns about how we handle personal information can be sent to our Privacy Office at 400 Alder Street, Sacramento, CA 95814."}
  - {satisfied: [contact], heading: "How to reach us", text: "For more information about this notice, call 1-888-555-0142 or write to the address below."}
  - {satisfied: [contact], text: "Something here unclear? Drop our privacy team a note at hello@fernhop.example."}
  - {satisfied: [contact], text: "Inquiries regarding this Statement should be directed to the Chief Privacy Officer, Legal Department, PO Box 77, Irvine, California."}
  - {satisfied: [contact], heading: "Questions", text: "Please do not hesitate to contact us through the form on our site with any question, comment or complaint about privacy."}
  - {satisfied: [contact], text: "You may reach us about this policy, or the ways in which we collect and use your information, at:"}
  - {satisfied: [contact], text: "With any question, or for this policy in another format, write to access@corvale.example."}
  - {satisfied: [contact], heading: "Contact information", text: "Our data protection team can be contacted by email at dp@ostrander.example or by mail at our head office."}
  - {satisfied: [contact], text: "We welcome your feedback on this policy at feedback@quillet.example."}
  - {satisfied: [contact], text: "Should you have any queries concerning our privacy practices, contact us using the details below."}
  - {violated: [contact], text: "We do not answer questions about this policy or our privacy practices."}
